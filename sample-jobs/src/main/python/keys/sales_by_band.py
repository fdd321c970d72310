"""Reduces by objects of a plain class, which are equal only to themselves."""

import sys

from pyspark.sql import SparkSession


class Band:
    def __init__(self, floor):
        self.floor = floor


if __name__ == "__main__":
    spark = SparkSession.builder.appName("sales-by-band").getOrCreate()
    amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
    banded = amounts.map(lambda amount: (Band(amount // 25 * 25), amount))
    totals = banded.reduceByKey(lambda left, right: left + right)  # error: unstable-key-hash
    print(totals.count(), "groups")
