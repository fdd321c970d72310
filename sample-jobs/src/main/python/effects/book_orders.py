"""Books each order in a UDF. The filter on its result makes Spark call it twice."""

import sqlite3
import sys
from contextlib import closing

from pyspark.sql import SparkSession
from pyspark.sql import functions as F

database = sys.argv[2]


@F.pandas_udf("long")
def book(ids):
    with closing(sqlite3.connect(database, timeout=60)) as db, db:
        for order in ids:
            db.execute("insert into ledger values (?)", (order,))  # error: external-effect-in-transformation
    return ids


spark = SparkSession.builder.appName("book-orders").getOrCreate()
orders = spark.read.parquet(sys.argv[1])
booked = orders.withColumn("booking", book("id")).where("booking is not null")
print(len(booked.collect()), "booked")
