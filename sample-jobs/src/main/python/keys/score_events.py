"""Spreads 600,000 events by a key that nine of ten share."""

import sys

from pyspark.sql import SparkSession
from pyspark.sql import functions as F

spark = SparkSession.builder.appName("score-events").getOrCreate()
number = F.col("id").cast("int")
key = F.when(number % 10 < 9, 0).otherwise(number % 63 + 1)
events = spark.range(600_000).withColumn("key", key)
spread = events.repartition(8, "key")  # warning: hot-default-key
spread.withColumn("score", F.xxhash64("id") % 100).write.parquet(sys.argv[1])
