"""Adds each amount to the broadcast list of fees, where the next record finds it."""

import sys

from pyspark.sql import SparkSession


def total(amount):
    items = fees.value
    items.append(amount)  # error: broadcast-mutation
    return sum(items)


spark = SparkSession.builder.appName("add-surcharge").getOrCreate()
fees = spark.sparkContext.broadcast([1, 2])
amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
print(amounts.map(total).collect())
