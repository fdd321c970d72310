"""Brings the outliers to the driver as a result."""

import sys

from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("list-outliers-fixed").getOrCreate()
amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
large = amounts.filter(lambda amount: amount > 25)
outliers = large.collect()
print(outliers)
