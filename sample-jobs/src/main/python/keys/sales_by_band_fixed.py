"""Reduces by a named tuple, which is hashed and compared by its fields."""

import sys
from typing import NamedTuple

from pyspark.sql import SparkSession


class Band(NamedTuple):
    floor: int


if __name__ == "__main__":
    spark = SparkSession.builder.appName("sales-by-band-fixed").getOrCreate()
    amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
    banded = amounts.map(lambda amount: (Band(amount // 25 * 25), amount))
    totals = banded.reduceByKey(lambda left, right: left + right)
    print(totals.count(), "groups")
