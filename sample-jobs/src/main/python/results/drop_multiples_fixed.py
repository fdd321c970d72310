"""Binds each divisor as a default argument."""

import sys

from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("drop-multiples-fixed").getOrCreate()
amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
for divisor in (3, 4):
    amounts = amounts.filter(lambda amount, by=divisor: amount % by != 0)
print(amounts.collect())
