"""Destroys the broadcast after the action."""

import sys

from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("block-amounts-fixed").getOrCreate()
amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
blocked = spark.sparkContext.broadcast({20, 30})
allowed = amounts.filter(lambda amount: amount not in blocked.value)
print(allowed.collect())
blocked.destroy()
