"""Destroys a broadcast before the action that needs it."""

import sys

from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("block-amounts").getOrCreate()
amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
blocked = spark.sparkContext.broadcast({20, 30})
allowed = amounts.filter(lambda amount: amount not in blocked.value)
blocked.destroy()  # error: closed-before-use
print(allowed.collect())
