"""Counts the orders of each customer in one query."""

import sys

from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("count-peers-fixed").getOrCreate()
orders = spark.read.parquet(sys.argv[1])
peers = orders.groupBy("customer").count()
print(max(row["count"] for row in peers.collect()))
