"""Has Spark copy the file to each executor."""

import sys

from pyspark import SparkFiles
from pyspark.sql import SparkSession


def allowed(lines):
    with open(SparkFiles.get("blocked.txt")) as file:
        blocked = file.read().split()
    return [line for line in lines if line not in blocked]


spark = SparkSession.builder.appName("drop-blocked-fixed").getOrCreate()
spark.sparkContext.addFile("blocked.txt")
lines = spark.sparkContext.textFile(sys.argv[1], 2)
print(lines.mapPartitions(allowed).collect())
