"""Checks an accumulator's total in a task, where reading it throws."""

import sys

from pyspark.sql import SparkSession


def check(amount):
    if amount > 25:
        oversized.add(1)
    if oversized.value > 100:  # error: accumulator-read-in-task
        raise ValueError("too many oversized amounts")


spark = SparkSession.builder.appName("error-budget").getOrCreate()
oversized = spark.sparkContext.accumulator(0)
amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
amounts.foreach(check)
print(oversized.value, "oversized")
