problem:
  past-range: "Tehtävässä tarvitaan luku {number}, mutta lukualueen yläraja on {most}.\nNosta ylärajaa tai anna pienemmät luvut."
