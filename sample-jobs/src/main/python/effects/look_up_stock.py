"""Opens a connection for each record."""

import sys
from contextlib import closing
from http.client import HTTPConnection

from pyspark.sql import SparkSession

service = sys.argv[2]


def look_up(items):
    for item in items:
        with closing(HTTPConnection(service)) as connection:  # warning: resource-per-record
            connection.request("GET", f"/stock/{item}")
            yield int(connection.getresponse().read())


spark = SparkSession.builder.appName("look-up-stock").getOrCreate()
items = spark.sparkContext.textFile(sys.argv[1], 2)
print(items.mapPartitions(look_up).sum(), "in stock")
