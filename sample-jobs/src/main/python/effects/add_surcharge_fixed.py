"""Adds to a copy of the list."""

import sys

from pyspark.sql import SparkSession


def total(amount):
    items = list(fees.value)
    items.append(amount)
    return sum(items)


spark = SparkSession.builder.appName("add-surcharge-fixed").getOrCreate()
fees = spark.sparkContext.broadcast([1, 2])
amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
print(amounts.map(total).collect())
