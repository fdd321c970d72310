"""Reads the partition into a list first."""

import sys

from pyspark.sql import SparkSession


def shares(partition):
    batch = list(partition)
    total = sum(batch)
    return [100 * amount // total for amount in batch]


spark = SparkSession.builder.appName("share-of-batch-fixed").getOrCreate()
amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
print(len(amounts.mapPartitions(shares).collect()), "shares")
