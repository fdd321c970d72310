"""Averages two at a time, so that the mean depends on the partitions."""

import sys

from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("mean-amount").getOrCreate()
amounts = spark.sparkContext.textFile(sys.argv[1], int(sys.argv[2])).map(int)
print(amounts.reduce(lambda left, right: (left + right) / 2))  # error: partition-dependent-result
