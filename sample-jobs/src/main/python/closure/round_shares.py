"""Rounds in a UDF, where the star import has replaced `round` with Spark's column function."""

import sys

from pyspark.sql import SparkSession
from pyspark.sql.functions import *


@udf("double")
def third(amount):
    return round(amount / 3, 1)  # error: driver-api-in-task


spark = SparkSession.builder.appName("round-shares").getOrCreate()
orders = spark.read.parquet(sys.argv[1])
print(orders.where("id = 0").select(third("amount")).collect()[0][0])
