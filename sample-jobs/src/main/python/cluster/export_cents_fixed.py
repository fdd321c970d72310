"""Leaves the master to `spark-submit`."""

import sys

from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("export-cents-fixed").getOrCreate()
amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
amounts.map(lambda amount: amount * 100).saveAsTextFile(sys.argv[2])
print("computed on", spark.sparkContext.master)
