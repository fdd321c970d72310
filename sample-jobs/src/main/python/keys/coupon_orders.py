"""Spreads orders by coupon, after giving the coupon -1 to all that have none."""

import sys

from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("coupon-orders").getOrCreate()
orders = spark.read.parquet(sys.argv[1])
filled = orders.fillna({"coupon": -1})
filled.repartition(8, "coupon").write.parquet(sys.argv[2])  # warning: hot-default-key
