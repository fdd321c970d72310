"""Counts records in a `map`, which runs again for the second action."""

import sys

from pyspark.sql import SparkSession


def to_cents(amount):
    global converted
    converted += 1  # error: accumulator-in-transformation
    return amount * 100


spark = SparkSession.builder.appName("count-cents").getOrCreate()
converted = spark.sparkContext.accumulator(0)
amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
cents = amounts.map(to_cents)
print(f"from {cents.min()} to {cents.max()}, {converted.value} converted")
