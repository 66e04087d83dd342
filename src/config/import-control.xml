<?xml version="1.0"?>
<!DOCTYPE import-control PUBLIC "-//Checkstyle//DTD ImportControl Configuration 1.4//EN"
    "https://checkstyle.org/dtds/import_control_1_4.dtd">
<!-- Each package names those below it, so no two import each other. -->
<!-- The innermost package is asked first, and the first rule that matches decides. -->
<import-control pkg="lineardom">
  <allow pkg="java"/>
  <allow pkg="picocli"/>
  <allow pkg="lineardom.io"/>
  <allow pkg="lineardom.console"/>
  <allow pkg="lineardom.search"/>
  <allow pkg="lineardom.play"/>
  <allow pkg="lineardom.review"/>
  <allow class="lineardom\.(domination|othello|powergrid)\.[A-Z]\w*" regex="true" local-only="true"/>

  <subpackage name="io" strategyOnMismatch="disallowed">
    <allow pkg="java"/>
  </subpackage>
  <subpackage name="play" strategyOnMismatch="disallowed">
    <allow pkg="java"/>
    <allow pkg="lineardom.(io|review)" regex="true"/>
  </subpackage>
  <subpackage name="review" strategyOnMismatch="disallowed">
    <allow pkg="java"/>
    <allow pkg="lineardom.io"/>
  </subpackage>
  <subpackage name="console">
    <allow pkg="org.jline"/>
  </subpackage>
  <subpackage name="search" strategyOnMismatch="disallowed">
    <allow pkg="java.util"/>
    <allow pkg="lineardom.search"/>
  </subpackage>

  <subpackage name="domination">
    <allow pkg="lineardom.domination" local-only="true"/>
    <allow pkg="lineardom.domination.rules"/>
    <subpackage name="rules" strategyOnMismatch="disallowed">
      <disallow pkg="java.util.(random|concurrent)" regex="true"/>
      <disallow class="java.util.(.*Random|Date|Scanner)" regex="true"/>
      <allow pkg="java.util"/>
    </subpackage>
    <subpackage name="keyboard">
      <allow pkg="lineardom\.domination\.(text|computer)" regex="true"/>
    </subpackage>
    <subpackage name="generating">
      <allow pkg="lineardom\.domination\.(text|grading)" regex="true"/>
    </subpackage>
    <!-- Each stage of grading may use the stages before it. -->
    <subpackage name="grading">
      <allow pkg="lineardom.domination.text"/>
      <allow pkg="lineardom.domination.grading.expected"/>
      <allow pkg="lineardom.domination.grading" local-only="true"/>
      <subpackage name="submission">
        <allow pkg="javax.xml.stream"/>
      </subpackage>
      <subpackage name="sheet">
        <allow pkg="de.siegmar.fastcsv"/>
        <allow pkg="lineardom.domination.grading.submission"/>
      </subpackage>
      <subpackage name="run">
        <allow pkg="lineardom\.domination\.grading\.(submission|sheet|parse)" regex="true"/>
      </subpackage>
      <subpackage name="source">
        <allow pkg="lineardom\.domination\.grading\.(submission|run|parse)" regex="true"/>
      </subpackage>
      <subpackage name="match">
        <allow pkg="lineardom\.domination\.grading\.(source|parse|match)" regex="true"/>
      </subpackage>
      <subpackage name="verdict">
        <allow pkg="lineardom\.domination\.grading\.(submission|source|parse|match)" regex="true"/>
      </subpackage>
      <subpackage name="points">
        <allow pkg="lineardom\.domination\.grading\.(submission|sheet|parse|verdict)" regex="true"/>
      </subpackage>
      <subpackage name="export">
        <allow pkg="lineardom\.domination\.grading\.(submission|sheet|run|source|parse|match|verdict|points)" regex="true"/>
      </subpackage>
    </subpackage>
  </subpackage>

  <subpackage name="othello">
    <allow pkg="lineardom.othello" local-only="true"/>
    <allow pkg="lineardom.othello.rules"/>
    <subpackage name="rules" strategyOnMismatch="disallowed">
      <disallow pkg="java.util.(random|concurrent)" regex="true"/>
      <disallow class="java.util.(.*Random|Date|Scanner)" regex="true"/>
      <allow pkg="java.util"/>
    </subpackage>
    <subpackage name="bitboard" strategyOnMismatch="disallowed"/>
    <subpackage name="computer">
      <allow pkg="lineardom.othello.computer"/>
      <allow pkg="lineardom.othello.bitboard"/>
    </subpackage>
    <!-- Reading and writing games needs neither a computer player nor the console. -->
    <subpackage name="records">
      <disallow pkg="lineardom.othello.computer"/>
      <disallow pkg="lineardom.console"/>
      <allow pkg="lineardom.othello.bitboard"/>
    </subpackage>
    <subpackage name="text">
      <allow pkg="lineardom\.othello\.(computer|records)" regex="true"/>
    </subpackage>
    <subpackage name="keyboard">
      <allow pkg="lineardom\.othello\.(computer|records|text)" regex="true"/>
    </subpackage>
  </subpackage>

  <subpackage name="powergrid">
    <allow pkg="lineardom.powergrid" local-only="true"/>
    <allow pkg="lineardom.powergrid.rules"/>
    <subpackage name="rules" strategyOnMismatch="disallowed">
      <disallow pkg="java.util.(random|concurrent)" regex="true"/>
      <disallow class="java.util.(.*Random|Date|Scanner)" regex="true"/>
      <allow pkg="java.util"/>
      <subpackage name="phase">
        <allow pkg="lineardom.powergrid.rules"/>
      </subpackage>
    </subpackage>
    <subpackage name="computer">
      <allow pkg="lineardom.powergrid.computer.expert" local-only="true"/>
    </subpackage>
    <subpackage name="view">
      <allow pkg="lineardom.powergrid.setup"/>
      <allow pkg="lineardom.powergrid.view"/>
    </subpackage>
    <subpackage name="keyboard">
      <allow pkg="lineardom\.powergrid\.(setup|view|computer)" regex="true"/>
    </subpackage>
  </subpackage>
</import-control>
