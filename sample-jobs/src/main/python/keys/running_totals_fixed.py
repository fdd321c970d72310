"""Keeps a running total for each customer."""

import sys

from pyspark.sql import SparkSession, Window
from pyspark.sql import functions as F

spark = SparkSession.builder.appName("running-totals-fixed").getOrCreate()
orders = spark.read.parquet(sys.argv[1])
so_far = Window.partitionBy("customer").orderBy("id")
totals = orders.withColumn("total", F.sum("amount").over(so_far))
totals.write.parquet(sys.argv[2])
