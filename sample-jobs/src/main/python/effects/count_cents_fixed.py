"""Counts in an action, whose updates Spark applies once."""

import sys

from pyspark.sql import SparkSession


def to_cents(amount):
    return amount * 100


spark = SparkSession.builder.appName("count-cents-fixed").getOrCreate()
converted = spark.sparkContext.accumulator(0)
amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
cents = amounts.map(to_cents).cache()
cents.foreach(lambda _: converted.add(1))
print(f"from {cents.min()} to {cents.max()}, {converted.value} converted")
cents.unpersist()
