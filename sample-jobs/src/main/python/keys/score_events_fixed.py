"""Spreads the same events by 64 evenly used keys."""

import sys

from pyspark.sql import SparkSession
from pyspark.sql import functions as F

spark = SparkSession.builder.appName("score-events-fixed").getOrCreate()
number = F.col("id").cast("int")
bucket = number % 64
events = spark.range(600_000).withColumn("bucket", bucket)
spread = events.repartition(8, "bucket")
spread.withColumn("score", F.xxhash64("id") % 100).write.parquet(sys.argv[1])
