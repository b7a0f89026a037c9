/** The way from the home page to the lab. */
export function LabDoor() {
  return (
    <>
      <h2>For designers</h2>
      <div class="paper lab-door">
        <p>
          Is a scenario fair? Have the computer play it a thousand times, try other settings, and see where units fall.
        </p>
        <a class="button" href="#/lab">
          Open the balance lab
        </a>
      </div>
    </>
  );
}
