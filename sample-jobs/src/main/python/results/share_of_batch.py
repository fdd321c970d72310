"""Sums a partition's iterator, and then finds it empty."""

import sys

from pyspark.sql import SparkSession


def shares(batch):
    total = sum(batch)
    return [100 * amount // total for amount in batch]  # error: iterator-consumed-twice


spark = SparkSession.builder.appName("share-of-batch").getOrCreate()
amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
print(len(amounts.mapPartitions(shares).collect()), "shares")
