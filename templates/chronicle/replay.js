(() => {
  const replay = document.getElementById("replay");
  const frames = [...replay.querySelectorAll(".frame")];
  const slider = replay.querySelector("input");
  const [back, play, on] = replay.querySelectorAll("button");
  const last = frames.length - 1;
  let timer = null;

  function show(index) {
    slider.value = index;
    frames.forEach((frame, each) => { frame.hidden = each !== slider.valueAsNumber; });
    slider.setAttribute("aria-valuetext", frames[slider.valueAsNumber].querySelector("h3").textContent);
  }

  function stop() {
    clearInterval(timer);
    timer = null;
    play.textContent = "Play";
  }

  function start() {
    if (slider.valueAsNumber === last) show(0);
    play.textContent = "Pause";
    timer = setInterval(() => {
      show(slider.valueAsNumber + 1);
      if (slider.valueAsNumber === last) stop();
    }, 1200);
  }

  play.onclick = () => (timer ? stop() : start());
  back.onclick = () => { stop(); show(slider.valueAsNumber - 1); };
  on.onclick = () => { stop(); show(slider.valueAsNumber + 1); };
  slider.oninput = () => { stop(); show(slider.valueAsNumber); };
  replay.querySelector(".controls").hidden = false;
  show(last);
})();
