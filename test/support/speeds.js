/** The speeds that the slider of `LifeControls` offers. */
export const SPEED_NOTCHES = [0.5, 1, 2, 3, 5, 10, 15, 20, 30, 60, 120, 250, 500, 1000, 2000, 5000];
