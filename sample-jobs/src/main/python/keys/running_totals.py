"""Sums over a window without `partitionBy`, which gives all rows to one task."""

import sys

from pyspark.sql import SparkSession, Window
from pyspark.sql import functions as F

spark = SparkSession.builder.appName("running-totals").getOrCreate()
orders = spark.read.parquet(sys.argv[1])
so_far = Window.orderBy("customer", "id")
totals = orders.withColumn("total", F.sum("amount").over(so_far))  # warning: single-partition
totals.write.parquet(sys.argv[2])
