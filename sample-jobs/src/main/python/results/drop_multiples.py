"""Builds filters in a loop. They are pickled at the action, when all see the last divisor."""

import sys

from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("drop-multiples").getOrCreate()
amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
for divisor in (3, 4):
    amounts = amounts.filter(lambda amount: amount % divisor != 0)  # error: late-bound-closure
print(amounts.collect())
