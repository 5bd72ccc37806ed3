<root BTCPP_format="4">
  <TreeNodesModel>
    <Action ID="FindCup">
      <output_port name="result" type="Pose"/>
    </Action>
    <Action ID="Say">
      <input_port name="word" type="std::string"/>
      <input_port name="volume" type="int"/>
    </Action>
    <Action ID="MoveTo">
      <input_port name="goal" type="Pose"/>
      <input_port name="speed" type="double" default="0.5"/>
    </Action>
  </TreeNodesModel>
</root>
