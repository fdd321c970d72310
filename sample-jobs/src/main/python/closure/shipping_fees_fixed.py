"""Broadcasts a plain dictionary, and gives the default at the lookup."""

import sys

from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("shipping-fees-fixed").getOrCreate()
amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
table = {40: 0}
fees = spark.sparkContext.broadcast(table)
print(amounts.map(lambda amount: fees.value.get(amount, 5)).collect())
