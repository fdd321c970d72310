"""Copies the rate to a local, so that only the number travels."""

import sqlite3
import sys

from pyspark.sql import SparkSession


class Converter:
    def __init__(self, database):
        self.db = sqlite3.connect(database)
        self.rate = self.db.execute("select rate from rates").fetchone()[0]

    def convert(self, prices):
        rate = self.rate
        return prices.map(lambda price: price * rate)


if __name__ == "__main__":
    spark = SparkSession.builder.appName("convert-prices-fixed").getOrCreate()
    amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
    print(Converter(sys.argv[2]).convert(amounts).collect())
