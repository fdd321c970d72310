"""Sets a local master, which wins over `spark-submit --master`."""

import sys

from pyspark.sql import SparkSession

builder = SparkSession.builder.appName("export-cents")
spark = builder.master("local[*]").getOrCreate()  # warning: hardcoded-master
amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
amounts.map(lambda amount: amount * 100).saveAsTextFile(sys.argv[2])
print("computed on", spark.sparkContext.master)
