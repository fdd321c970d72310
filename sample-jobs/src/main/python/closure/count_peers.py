"""Asks a DataFrame, from inside a task, how many orders share each order's customer."""

import sys

from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("count-peers").getOrCreate()
orders = spark.read.parquet(sys.argv[1])


def peers(order):
    return orders.where(orders.customer == order.customer).count()  # error: driver-api-in-task


print(orders.rdd.map(peers).max())
