# expect: clean
from pyspark.sql import SparkSession


def tag(line):
    session = SparkSession.getActiveSession()
    return session.version if session else line


def run(sc):
    return sc.textFile("s3://x").map(tag).collect()
