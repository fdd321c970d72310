"""Returns a float on both paths."""

import sys

from pyspark.sql import SparkSession
from pyspark.sql import functions as F


@F.udf("double")
def discount(amount):
    if amount <= 60:
        return 0.0
    return amount * 0.1


spark = SparkSession.builder.appName("order-discounts-fixed").getOrCreate()
orders = spark.read.parquet(sys.argv[1])
discounts = orders.select(discount("amount").alias("discount")).collect()
print(sum(row.discount is None for row in discounts), "nulls")
