<root BTCPP_format="4">
  <BehaviorTree ID="Controls">
    <Sequence>
      <ForceSuccess><AsyncSequence><Beep/><Drive/></AsyncSequence></ForceSuccess>
      <ForceSuccess><AsyncFallback><Coin/><Drive/></AsyncFallback></ForceSuccess>
      <ForceSuccess><SequenceWithMemory><Coin/><Drive/></SequenceWithMemory></ForceSuccess>
      <ForceSuccess><Parallel success_count="1"><Think/><Drive/></Parallel></ForceSuccess>
      <ForceSuccess><ParallelAll><Think/><Drive/></ParallelAll></ForceSuccess>
      <ForceSuccess><WhileDoElse><Coin/><Drive/><Think/></WhileDoElse></ForceSuccess>
      <ForceSuccess><IfThenElse><Coin/><Drive/></IfThenElse></ForceSuccess>
      <ForceSuccess><TryCatch catch_on_halt="true"><Drive/><Beep/></TryCatch></ForceSuccess>
      <ForceSuccess><RoundRobin><Drive/><Think/></RoundRobin></ForceSuccess>
      <RecoveryNode><Drive/><PipelineSequence><RateController hz="20"><Beep/></RateController><Think/></PipelineSequence></RecoveryNode>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Decorators">
    <Sequence>
      <Script code="wait := 30; rounds := 2"/>
      <ForceSuccess><Timeout msec="{wait}"><Drive/></Timeout></ForceSuccess>
      <ForceSuccess><Delay delay_msec="30"><Sleep msec="{wait}"/></Delay></ForceSuccess>
      <ForceSuccess><Repeat num_cycles="{rounds}"><Drive/></Repeat></ForceSuccess>
      <ForceSuccess><RetryUntilSuccessful num_attempts="2"><Drive/></RetryUntilSuccessful></ForceSuccess>
      <ForceSuccess><RunOnce then_skip="false"><Drive/></RunOnce></ForceSuccess>
      <KeepRunningUntilFailure><Inverter><Drive/></Inverter></KeepRunningUntilFailure>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Loops">
    <Sequence>
      <LoopInt queue="1;2" value="{finger}"><ForceSuccess><Grip finger="{finger}"/></ForceSuccess></LoopInt>
      <SetBlackboard output_key="forces" value="0.5;1.5"/>
      <LoopDouble queue="{forces}" value="{force}"><Beep/></LoopDouble>
      <LoopString queue="a;b" value="{word}"><Beep/></LoopString>
      <LoopBool queue="true;false" value="{flag}"><Beep/></LoopBool>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Scripts">
    <Sequence>
      <Count result="{count}"/>
      <Script code="half := count / 2.0; word := 'at ' .. half .. count; text := '3'; big := text == 3 ? count > 1 : false"/>
      <ForceSuccess><ScriptCondition code="word != 'x' &amp;&amp; big"/></ForceSuccess>
      <Precondition if="count &lt; 2" else="SUCCESS"><Beep _post="half += 1"/></Precondition>
      <ForceSuccess><Switch2 variable="{count}" case_1="1" case_2="2.0"><Drive/><Think/><Beep/></Switch2></ForceSuccess>
      <ForceSuccess><Switch2 variable="{word}" case_1="x" case_2="{text}"><Drive/><Think/><Beep/></Switch2></ForceSuccess>
      <Drive _skipIf="count == 0" _while="half &lt; 9" _onHalted="half = 0" _onFailure="word = 'no'" _onSuccess="word = 'yes'"/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Entries">
    <Sequence>
      <Count result="{count}"/>
      <SetBlackboard output_key="copy" value="{count}"/>
      <ForceSuccess><WasEntryUpdated entry="count"/></ForceSuccess>
      <SkipUnlessUpdated entry="copy"><Beep/></SkipUnlessUpdated>
      <WaitValueUpdate entry="count"><ForceSuccess><Drive/></ForceSuccess></WaitValueUpdate>
      <UnsetBlackboard key="copy"/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Ports">
    <Sequence>
      <Locate result="{pose}"/>
      <SetBlackboard output_key="finger" value="2"/>
      <Script code="force := '1.5'; speed := 1 + 1"/>
      <ForceSuccess><Grip finger="{finger}" force="{force}"/></ForceSuccess>
      <SubTree ID="Inner" speed="{speed}" finger="3"/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Inner">
    <Sequence>
      <ForceSuccess><Grip finger="{finger}"/></ForceSuccess>
      <Follow speed="{speed}" progress="{progress}"/>
    </Sequence>
  </BehaviorTree>
</root>
