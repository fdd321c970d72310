"""Spreads orders by their id."""

import sys

from pyspark.sql import SparkSession
from pyspark.sql import functions as F

spark = SparkSession.builder.appName("daily-load-fixed").getOrCreate()
orders = spark.read.parquet(sys.argv[1])
stamped = orders.withColumn("loaded", F.lit("2026-03-01"))
stamped.repartition(8, "id").write.parquet(sys.argv[2])
