"""Compiles the pattern again when the object is unpickled."""

import re
import sys

from pyspark.sql import SparkSession


class Masker:
    def __init__(self, expression):
        self.expression = expression
        self.pattern = re.compile(expression)

    def __getstate__(self):
        state = self.__dict__.copy()
        del state["pattern"]
        return state

    def __setstate__(self, state):
        self.__dict__.update(state)
        self.pattern = re.compile(self.expression)

    def mask(self, line):
        return self.pattern.sub("*", line)


if __name__ == "__main__":
    spark = SparkSession.builder.appName("mask-digits-fixed").getOrCreate()
    lines = spark.sparkContext.textFile(sys.argv[1], 2)
    masker = Masker("[1-9]")
    print(lines.map(lambda line: masker.mask(line)).collect())
