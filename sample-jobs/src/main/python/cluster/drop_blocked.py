"""Opens a relative path in a task, whose working directory is not the driver's."""

import sys

from pyspark.sql import SparkSession


def allowed(lines):
    with open("blocked.txt") as file:  # warning: driver-local-resource
        blocked = file.read().split()
    return [line for line in lines if line not in blocked]


spark = SparkSession.builder.appName("drop-blocked").getOrCreate()
lines = spark.sparkContext.textFile(sys.argv[1], 2)
print(lines.mapPartitions(allowed).collect())
