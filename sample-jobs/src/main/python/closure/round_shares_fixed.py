"""Imports only `udf`, so that `round` stays Python's."""

import sys

from pyspark.sql import SparkSession
from pyspark.sql.functions import udf


@udf("double")
def third(amount):
    return round(amount / 3, 1)


spark = SparkSession.builder.appName("round-shares-fixed").getOrCreate()
orders = spark.read.parquet(sys.argv[1])
print(orders.where("id = 0").select(third("amount")).collect()[0][0])
