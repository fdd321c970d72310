new File(basedir, 'toolchains.xml').write("""<toolchains><toolchain>
  <type>jdk</type>
  <provides><vendor>ours</vendor></provides>
  <configuration><jdkHome>${System.getProperty('java.home')}</jdkHome></configuration>
</toolchain></toolchains>""")
return true
