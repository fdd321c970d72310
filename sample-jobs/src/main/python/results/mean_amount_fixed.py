"""Merges sums and counts, and divides once."""

import sys

from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("mean-amount-fixed").getOrCreate()
amounts = spark.sparkContext.textFile(sys.argv[1], int(sys.argv[2])).map(int)
pairs = amounts.map(lambda amount: (amount, 1))
total, count = pairs.reduce(lambda left, right: (left[0] + right[0], left[1] + right[1]))
print(total / count)
