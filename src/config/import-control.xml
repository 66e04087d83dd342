<?xml version="1.0"?>
<!DOCTYPE import-control PUBLIC "-//Checkstyle//DTD ImportControl Configuration 1.4//EN"
    "https://checkstyle.org/dtds/import_control_1_4.dtd">
<!-- The innermost package is asked first, and the first rule that matches decides. -->
<import-control pkg="lineardom">
  <allow pkg="java"/>
  <allow pkg="picocli"/>
  <allow pkg="lineardom.io"/>
  <allow pkg="lineardom.console"/>
  <allow pkg="lineardom.search"/>
  <allow pkg="lineardom.play"/>
  <allow class="lineardom\.(domination|othello|powergrid)(\.commands)?\.[A-Z]\w*" regex="true" local-only="true"/>

  <subpackage name="io" strategyOnMismatch="disallowed">
    <allow pkg="java"/>
  </subpackage>
  <subpackage name="play" strategyOnMismatch="disallowed">
    <allow pkg="java"/>
    <allow pkg="lineardom.(io|search)" regex="true"/>
  </subpackage>
  <subpackage name="console">
    <allow pkg="org.jline"/>
  </subpackage>
  <subpackage name="search" strategyOnMismatch="disallowed">
    <allow pkg="java.util"/>
    <allow pkg="lineardom.search"/>
  </subpackage>

  <subpackage name="domination">
    <allow pkg="lineardom.domination"/>
    <allow pkg="javax.xml.stream"/>
    <subpackage name="rules" strategyOnMismatch="disallowed">
      <disallow pkg="java.util.(random|concurrent)" regex="true"/>
      <disallow class="java.util.(.*Random|Date|Scanner)" regex="true"/>
      <allow pkg="java.util"/>
    </subpackage>
  </subpackage>

  <subpackage name="othello">
    <allow pkg="lineardom.othello"/>
    <subpackage name="rules" strategyOnMismatch="disallowed">
      <disallow pkg="java.util.(random|concurrent)" regex="true"/>
      <disallow class="java.util.(.*Random|Date|Scanner)" regex="true"/>
      <allow pkg="java.util"/>
    </subpackage>
  </subpackage>

  <subpackage name="powergrid">
    <allow pkg="lineardom.powergrid"/>
    <subpackage name="rules" strategyOnMismatch="disallowed">
      <disallow pkg="java.util.(random|concurrent)" regex="true"/>
      <disallow class="java.util.(.*Random|Date|Scanner)" regex="true"/>
      <allow pkg="java.util"/>
      <allow pkg="lineardom.powergrid.rules"/>
    </subpackage>
  </subpackage>
</import-control>
