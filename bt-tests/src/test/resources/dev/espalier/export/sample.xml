<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Sample">
  <BehaviorTree ID="Sample">
    <SequenceStar name="resumingSequence">
      <Say name="say" text="{not a key} &lt;&amp;&gt;"/>
      <Plan name="plan" route="json:[[1.5,&quot;a;b&quot;]]" gear="LOW" within="20" grid="json:[[1,2]]"/>
      <EspalierSkipIf name="skipIf">
        <EspalierIsSet name="isSet" key="{number}"/>
        <SetBlackboard name="setKey" output_key="number" value="7"/>
      </EspalierSkipIf>
      <EspalierForEach name="forEach" list="{route}" item="{spot}" resuming="true">
        <Show name="show" number="{number}" spot="{spot}"/>
      </EspalierForEach>
      <EspalierParallel name="parallel" succeedAt="1">
        <EspalierRetry name="retry" attempts="2">
          <Work name="work" id="1"/>
        </EspalierRetry>
        <EspalierRepeat name="repeat" times="{rounds}">
          <Work name="work" id="2"/>
        </EspalierRepeat>
      </EspalierParallel>
      <EspalierRace name="race">
        <EspalierRetryForever name="retryForever">
          <Work name="work" id="3"/>
        </EspalierRetryForever>
        <EspalierUntilFailure name="untilFailure">
          <Work name="work" id="4"/>
        </EspalierUntilFailure>
        <Sleep name="waitFor" msec="20"/>
      </EspalierRace>
      <EspalierDeadline name="deadline">
        <EspalierWaitUntil name="waitUntil">
          <Holds name="holds" id="5"/>
        </EspalierWaitUntil>
        <EspalierRepeatForever name="repeatForever">
          <EspalierRateLimit name="rateLimit" duration="20">
            <Work name="work" id="6"/>
          </EspalierRateLimit>
        </EspalierRepeatForever>
      </EspalierDeadline>
      <EspalierReactiveParallel name="reactiveParallel" failAt="2">
        <EspalierCooldown name="cooldown" duration="20">
          <Go name="go" speed="0.75"/>
        </EspalierCooldown>
        <Work name="work" id="7"/>
      </EspalierReactiveParallel>
      <EspalierOnlyWhile name="onlyWhile">
        <EspalierLatchUntil name="latchUntil">
          <Holds name="holds" id="10"/>
          <Holds name="holds" id="11"/>
        </EspalierLatchUntil>
        <Sequence name="sequence">
          <EspalierTimeout name="timeout" duration="{pause}">
            <Work name="work" id="8"/>
          </EspalierTimeout>
          <Timeout name="timeout" msec="20">
            <Work name="work" id="9"/>
          </Timeout>
        </Sequence>
      </EspalierOnlyWhile>
    </SequenceStar>
  </BehaviorTree>
  <TreeNodesModel>
    <Action ID="Count">
      <output_port name="result" type="int"/>
    </Action>
    <Decorator ID="EspalierCooldown">
      <input_port name="duration" type="Duration"/>
      <MetadataFields>
        <Metadata description="Espalier's cooldown."/>
      </MetadataFields>
    </Decorator>
    <Control ID="EspalierDeadline">
      <MetadataFields>
        <Metadata description="Espalier's deadline."/>
      </MetadataFields>
    </Control>
    <Decorator ID="EspalierForEach">
      <input_port name="list" type="BT::Any"/>
      <output_port name="item" type="BT::Any"/>
      <input_port name="resuming" type="bool"/>
      <MetadataFields>
        <Metadata description="Espalier's forEach."/>
      </MetadataFields>
    </Decorator>
    <Condition ID="EspalierIsSet">
      <input_port name="key" type="BT::Any"/>
      <MetadataFields>
        <Metadata description="Espalier's isSet."/>
      </MetadataFields>
    </Condition>
    <Control ID="EspalierLatchUntil">
      <MetadataFields>
        <Metadata description="Espalier's latchUntil."/>
      </MetadataFields>
    </Control>
    <Control ID="EspalierOnlyWhile">
      <MetadataFields>
        <Metadata description="Espalier's onlyWhile."/>
      </MetadataFields>
    </Control>
    <Control ID="EspalierParallel">
      <input_port name="succeedAt" type="int"/>
      <input_port name="failAt" type="int"/>
      <MetadataFields>
        <Metadata description="Espalier's parallel."/>
      </MetadataFields>
    </Control>
    <Control ID="EspalierRace">
      <MetadataFields>
        <Metadata description="Espalier's race."/>
      </MetadataFields>
    </Control>
    <Decorator ID="EspalierRateLimit">
      <input_port name="duration" type="Duration"/>
      <MetadataFields>
        <Metadata description="Espalier's rateLimit."/>
      </MetadataFields>
    </Decorator>
    <Control ID="EspalierReactiveParallel">
      <input_port name="succeedAt" type="int"/>
      <input_port name="failAt" type="int"/>
      <MetadataFields>
        <Metadata description="Espalier's reactiveParallel."/>
      </MetadataFields>
    </Control>
    <Decorator ID="EspalierRepeat">
      <input_port name="times" type="int"/>
      <MetadataFields>
        <Metadata description="Espalier's repeat."/>
      </MetadataFields>
    </Decorator>
    <Decorator ID="EspalierRepeatForever">
      <MetadataFields>
        <Metadata description="Espalier's repeatForever."/>
      </MetadataFields>
    </Decorator>
    <Decorator ID="EspalierRetry">
      <input_port name="attempts" type="int"/>
      <MetadataFields>
        <Metadata description="Espalier's retry."/>
      </MetadataFields>
    </Decorator>
    <Decorator ID="EspalierRetryForever">
      <MetadataFields>
        <Metadata description="Espalier's retryForever."/>
      </MetadataFields>
    </Decorator>
    <Control ID="EspalierSkipIf">
      <MetadataFields>
        <Metadata description="Espalier's skipIf."/>
      </MetadataFields>
    </Control>
    <Decorator ID="EspalierTimeout">
      <input_port name="duration" type="Duration"/>
      <MetadataFields>
        <Metadata description="Espalier's timeout."/>
      </MetadataFields>
    </Decorator>
    <Decorator ID="EspalierUntilFailure">
      <MetadataFields>
        <Metadata description="Espalier's untilFailure."/>
      </MetadataFields>
    </Decorator>
    <Decorator ID="EspalierWaitUntil">
      <MetadataFields>
        <Metadata description="Espalier's waitUntil."/>
      </MetadataFields>
    </Decorator>
    <Action ID="Go">
      <input_port name="speed" type="double" default="0.5">metres per second</input_port>
      <MetadataFields>
        <Metadata description="Drives while speed &lt; limit &amp; &quot;safe&quot;."/>
      </MetadataFields>
    </Action>
    <Condition ID="Holds">
      <input_port name="id" type="int"/>
    </Condition>
    <Action ID="Keep">
      <input_port name="thing" type="BT::Any"/>
    </Action>
    <Action ID="Plan">
      <input_port name="route" type="std::vector&lt;Spot&gt;"/>
      <input_port name="gear" type="Gear"/>
      <input_port name="within" type="Duration"/>
      <input_port name="grid" type="std::vector&lt;std::vector&lt;int&gt;&gt;"/>
    </Action>
    <Action ID="Say">
      <input_port name="text" type="std::string"/>
    </Action>
    <Control ID="SequenceStar"/>
    <Action ID="Show">
      <input_port name="number" type="int"/>
      <input_port name="spot" type="Spot"/>
      <input_port name="flag" type="bool"/>
    </Action>
    <Action ID="Work">
      <input_port name="id" type="int"/>
    </Action>
  </TreeNodesModel>
</root>
