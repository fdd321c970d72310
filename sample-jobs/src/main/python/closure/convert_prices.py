"""Converts prices in a lambda that names `self`, and so takes the database connection along."""

import sqlite3
import sys

from pyspark.sql import SparkSession


class Converter:
    def __init__(self, database):
        self.db = sqlite3.connect(database)
        self.rate = self.db.execute("select rate from rates").fetchone()[0]

    def convert(self, prices):
        return prices.map(lambda price: price * self.rate)  # error: captured-receiver


if __name__ == "__main__":
    spark = SparkSession.builder.appName("convert-prices").getOrCreate()
    amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
    print(Converter(sys.argv[2]).convert(amounts).collect())
