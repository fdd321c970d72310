# expect: clean
import pandas as pd
def clean(df):
    df.fillna(0, inplace=True); df.drop(columns=["a"], inplace=True); df.drop_duplicates(inplace=True)
    df.groupby("a")
def run(spark):
    p = spark.table("t").toPandas(); p.dropna(inplace=True); p.sort_values("a", inplace=True); clean(p)
