"""Gives each order without a coupon a key of its own."""

import sys

from pyspark.sql import SparkSession
from pyspark.sql import functions as F

spark = SparkSession.builder.appName("coupon-orders-fixed").getOrCreate()
orders = spark.read.parquet(sys.argv[1])
key = F.coalesce(orders.coupon, -orders.id)
orders.repartition(8, key).write.parquet(sys.argv[2])
