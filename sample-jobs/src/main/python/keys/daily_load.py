"""Spreads orders by the date of the load, which is the same for all of them."""

import sys

from pyspark.sql import SparkSession
from pyspark.sql import functions as F

spark = SparkSession.builder.appName("daily-load").getOrCreate()
orders = spark.read.parquet(sys.argv[1])
stamped = orders.withColumn("loaded", F.lit("2026-03-01"))
stamped.repartition(8, "loaded").write.parquet(sys.argv[2])  # error: constant-key
