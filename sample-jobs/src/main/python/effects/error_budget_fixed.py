"""Checks the total on the driver, after the action."""

import sys

from pyspark.sql import SparkSession


def check(amount):
    if amount > 25:
        oversized.add(1)


spark = SparkSession.builder.appName("error-budget-fixed").getOrCreate()
oversized = spark.sparkContext.accumulator(0)
amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
amounts.foreach(check)
if oversized.value > 100:
    raise ValueError("too many oversized amounts")
print(oversized.value, "oversized")
