"""Appends to a list in a task, which has only a copy of it."""

import sys

from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("list-outliers").getOrCreate()
amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
large = amounts.filter(lambda amount: amount > 25)
outliers = []
large.foreach(lambda amount: outliers.append(amount))  # error: lost-update
print(outliers)
