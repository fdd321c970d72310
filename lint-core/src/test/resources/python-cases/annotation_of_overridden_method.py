# expect: discarded-transformation
from pyspark.sql import DataFrame


class Step:
    def apply(self, df: DataFrame):
        raise NotImplementedError


class Adults(Step):
    def apply(self, df):
        df.filter("age > 17")
        return df
